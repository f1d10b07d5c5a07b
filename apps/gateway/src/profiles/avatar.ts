import type { Gateway } from '../gateway.ts'
import { fillTokenId, readMetadata } from '../outbound/metadata.ts'
import { callEach, tokenCall, toText, toUint } from '../sources/evm-rpc/calls.ts'

const nftRecord = /^(?:did:nft:)?(eip155:\d+)[/_](erc721|erc1155):(0x[\da-f]{40})[/_](\d{1,78})$/

/** ENSIP-12: a record is an image's URI, or an NFT that counts only while the address holds it. */
export async function resolveAvatar(
  { chains, fetchPublic }: Gateway,
  record: string,
  owner: string,
): Promise<string | undefined> {
  const [, chainId, standard, contract = '', tokenId = ''] =
    nftRecord.exec(record.toLowerCase()) ?? []
  if (!chainId) return record
  const chain = chains.find(chainId)
  if (!chain) return undefined
  const id = BigInt(tokenId)
  const [held, uri] = await callEach(
    chain.rpc,
    standard === 'erc721'
      ? [tokenCall(contract, 'ownerOf', id), tokenCall(contract, 'tokenURI', id)]
      : [tokenCall(contract, 'balanceOf', owner, id), tokenCall(contract, 'uri', id)],
  )
  if (standard === 'erc721' ? toUint(held) !== BigInt(owner) : !toUint(held)) return undefined
  return (await readMetadata(fillTokenId(toText(uri) ?? '', id), fetchPublic)).image
}
