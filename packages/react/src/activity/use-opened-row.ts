import { defineFeature } from '@latchkey/core/internal'
import { useEffect, useState } from 'react'
import { useLatchkey, useLatchkeyState } from '../provider/context.ts'

const openedRow = /* @__PURE__ */ defineFeature((): { hash?: string | undefined } => ({}))

/** The list is unmounted while a row's details show, so this keeps the visitor's place for the way back. */
export function useOpenedRow(): { returnTo: string | undefined; remember(hash: string): void } {
  const opened = openedRow(useLatchkey())
  const isBack = useLatchkeyState((state) => state.navigation.direction === 'prev')
  const [returnTo] = useState(isBack ? opened.hash : undefined)
  useEffect(() => {
    opened.hash = undefined
  }, [opened])
  return {
    returnTo,
    remember(hash) {
      opened.hash = hash
    },
  }
}
