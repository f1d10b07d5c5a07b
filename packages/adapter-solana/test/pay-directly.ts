import { solanaKey } from '@latchkey/devnet/solana-wallet'
import * as web3 from '@solana/web3.js'

const tokenProgram = new web3.PublicKey('TokenkegQfeZyiNwAJbNbGKPFXCWuBvf9Ss623VQ5DA')

/**
 * Pays as another wallet might: lamports, or with `source` tokens from one token account to
 * another, which names neither the mint nor the recipient. Gives the signature.
 */
export async function payDirectly(chain, index: number, { source, to, amount }) {
  const payer = web3.Keypair.fromSeed(solanaKey(index).secretKey)
  const toPubkey = new web3.PublicKey(to)
  const data = Buffer.alloc(9, 3)
  data.writeBigUInt64LE(amount, 1)
  const account = (pubkey, isSigner = false) => ({ pubkey, isSigner, isWritable: true })
  const instruction = source
    ? {
        programId: tokenProgram,
        keys: [
          account(new web3.PublicKey(source)),
          account(toPubkey),
          account(payer.publicKey, true),
        ],
        data,
      }
    : web3.SystemProgram.transfer({ fromPubkey: payer.publicKey, toPubkey, lamports: amount })
  const { value } = await chain.rpc('getLatestBlockhash', [])
  const transaction = new web3.Transaction({ feePayer: payer.publicKey, ...value }).add(instruction)
  transaction.sign(payer)
  const options = { encoding: 'base64', skipPreflight: true }
  return chain.rpc('sendTransaction', [transaction.serialize().toString('base64'), options])
}
