import type { ReactElement } from 'react'

export function Logo({ path }: { path: string | undefined }): ReactElement | null {
  return path ? <img className="logo" src={path} alt="" /> : null
}
