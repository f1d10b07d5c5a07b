import { type ReactElement, type ReactNode, useMemo } from 'react'
import { encode } from 'uqr'
import { Spinner } from './spinner.tsx'

export interface QrCodeProps {
  /** Without one, a spinner holds the code's place. */
  value: string | undefined
  /** What a screen reader says in place of the picture. */
  label: string
  /** A `Logo` for the middle. It hides far less than error correction makes up for. */
  mark?: ReactNode
}

/** One path for all modules, a stroke for each horizontal run. */
function trace(value: string): { size: number; path: string } {
  // Scanners need four clear modules around the code.
  const { size, data } = encode(value, { ecc: 'M', border: 4 })
  const runs = data.flatMap((row, y) =>
    [...row.map(Number).join('').matchAll(/1+/g)].map(
      (run) => `M${run.index} ${y}h${run[0].length}v1h-${run[0].length}z`,
    ),
  )
  return { size, path: runs.join('') }
}

/** Dark on light in every theme, since many scanners cannot read an inverted code. */
export function QrCode({ value, label, mark }: QrCodeProps): ReactElement {
  const code = useMemo(() => (value ? trace(value) : undefined), [value])
  return (
    <div className="lk-qr" data-empty={code ? undefined : ''} role="img" aria-label={label}>
      {code ? (
        <svg viewBox={`0 0 ${code.size} ${code.size}`} aria-hidden="true">
          {/* Part of the picture, since a browser that recolours pages replaces backgrounds. */}
          <rect width="100%" height="100%" />
          <path d={code.path} />
        </svg>
      ) : (
        <Spinner />
      )}
      {code && mark}
    </div>
  )
}
