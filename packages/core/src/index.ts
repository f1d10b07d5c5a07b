export { formatAmount } from './base/amount/format-amount.ts'
export { parseAmount } from './base/amount/parse-amount.ts'
export type { CaipAddress, CaipNetworkId, Namespace } from './base/caip.ts'
export { type ErrorCode, type ErrorCodes, LatchkeyError } from './base/error.ts'
export { shortenAddress } from './base/format.ts'
export type { Messages } from './base/messages/catalogue.ts'
export { parseCaipAddress, parseCaipNetworkId } from './base/parse-caip.ts'
export { cookieStorage, initialStateFromCookie } from './base/storage/cookie.ts'
export type { InitialState } from './base/storage/session.ts'
export type { KeyValueStorage } from './base/storage/storage.ts'
export { createLatchkey } from './client/create-latchkey.ts'
export type { AdapterHost, ChainAdapter } from './contracts/adapter.ts'
export type { Approval, Auth, AuthLogin, AuthState, AuthWindow } from './contracts/auth.ts'
export type {
  AccountType,
  Connection,
  ConnectionState,
  RequestScope,
  WalletAccount,
} from './contracts/connection.ts'
export type {
  Connector,
  ConnectorInfo,
  ConnectorType,
  ConnectParams,
} from './contracts/connector.ts'
export type { Token, TokenBalance, TokenInput } from './contracts/ledger.ts'
export type { Network, NetworkInput } from './contracts/network.ts'
export type {
  Pairing,
  PairingHost,
  PairingRun,
  PairingState,
  WalletLink,
} from './contracts/pairing.ts'
export type {
  BitcoinAccount,
  BitcoinProvider,
  Eip1193Provider,
  Providers,
  RpcRequest,
  StandardAccount,
  StandardWallet,
} from './contracts/providers.ts'
export type {
  BitcoinTransactionRequest,
  ContractCall,
  EvmTransactionRequest,
  Hex,
  SolanaCommitment,
  SolanaTransactionRequest,
  TypedData,
} from './contracts/transactions.ts'
export type { WalletListing } from './features/directory/listing.ts'
export {
  type RequestAccountParams,
  type RequestAccountResult,
  requestAccount,
} from './features/request-account/request-account.ts'
export type { Wallet } from './kernel/connection/list-wallets.ts'
export type { TransactionRequest } from './kernel/connection/wallet-actions.ts'
export type { Latchkey, OpenParams } from './kernel/latchkey.ts'
export type { Features, LatchkeyOptions, Metadata, WalletFeature } from './kernel/options.ts'
export type { Account, ConnectionStatus, EvmAccount, LatchkeyState } from './kernel/state.ts'
export type { ThemeMode, ThemeVariables } from './kernel/theme.ts'
