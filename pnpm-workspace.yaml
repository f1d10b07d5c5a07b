packages:
  - packages/*
  - apps/*
  - e2e

ignoredBuiltDependencies:
  - "@foundry-rs/anvil"
  - bufferutil
  - msgpackr-extract
  - protobufjs
  - secp256k1
  - utf-8-validate

onlyBuiltDependencies:
  - node

# A peer is installed only where a package asks for it, which keeps the wallet SDKs that wagmi
# can use, and their licences, out of the lockfile.
autoInstallPeers: false

overrides:
  # Only its compiled contracts are read.
  "@uniswap/swap-router-contracts>hardhat-watcher": "-"
  # wagmi 2 is installed only to test against. Its optional wallet SDKs are not all permissively licensed.
  wagmi@2>@wagmi/connectors: "-"
  # It needs half of the extension as peers, and the middleware takes only two enums from it.
  "@metamask/eip-5792-middleware>@metamask/transaction-controller": "-"
  # The BIP-322 verifier that tests use fails on later 6.x releases.
  bip322-js>bitcoinjs-lib: 6.1.7

catalog:
  "@tanstack/react-query": 5.108.9
  lucide: ^1.91.0
  react: 19.3.1
  react-dom: 19.3.1
  viem: 2.58.13
  vite: 8.4.5
  wagmi: 3.7.12
