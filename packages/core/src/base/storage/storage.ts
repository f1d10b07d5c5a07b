/** The synchronous part of `localStorage`. */
export interface KeyValueStorage {
  getItem(key: string): string | null | undefined
  setItem(key: string, value: string): void
  removeItem(key: string): void
}

/** One stored format. Raise `version` when its shape changes, and keep `parse` reading the old ones. */
export interface StorageRecord<T> {
  readonly name: string
  readonly version: number
  /** Stored data is untrusted: give `undefined`, or throw, for anything unexpected. */
  parse(data: unknown, version: number): T | undefined
}

export interface Storage {
  read<T>(record: StorageRecord<T>): T | undefined
  /** `undefined` removes the record. */
  write<T>(record: StorageRecord<T>, data: T | undefined): void
}

export const storageKey = (record: { name: string }): string => `latchkey.${record.name}`

export function decodeRecord<T>(record: StorageRecord<T>, text: unknown): T | undefined {
  try {
    const { version, data } = JSON.parse(text as string)
    return version >= 1 && version <= record.version ? record.parse(data, version) : undefined
  } catch {
    return undefined
  }
}

export function createStorage(option: KeyValueStorage | null | undefined): Storage {
  // Holds what the backend refused, so that a blocked or full storage still works for this visit.
  const unsaved = new Map<string, string | undefined>()
  // Even naming `localStorage` throws where it is blocked; a server has no `window` at all.
  const backend = (): KeyValueStorage =>
    (option === undefined ? window.localStorage : option) as KeyValueStorage

  return {
    read(record) {
      const key = storageKey(record)
      try {
        return decodeRecord(record, unsaved.has(key) ? unsaved.get(key) : backend().getItem(key))
      } catch {
        return undefined
      }
    },
    write(record, data) {
      const key = storageKey(record)
      const text =
        data === undefined ? undefined : JSON.stringify({ version: record.version, data })
      unsaved.set(key, text)
      try {
        if (text) backend().setItem(key, text)
        else backend().removeItem(key)
        if ((backend().getItem(key) ?? undefined) === text) unsaved.delete(key)
      } catch {}
    },
  }
}
