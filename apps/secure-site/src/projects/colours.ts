/** Relative luminance of `#rrggbb`, from 0 to 1. */
export function luminance(colour: string): number {
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map(
    (at) => (Number.parseInt(colour.slice(at, at + 2), 16) / 255) ** 2.2,
  )
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue
}

export const isLight = (colour: string): boolean => luminance(colour) > 0.179

/** Black or white, whichever reads better on the colour. */
export const inkOn = (colour: string): string => (isLight(colour) ? '#000' : '#fff')
