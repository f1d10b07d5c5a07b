/** Relative luminance of `#rrggbb`, from 0 to 1. */
export function luminance(colour: string): number {
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map((at) => {
    const part = Number.parseInt(colour.slice(at, at + 2), 16) / 255
    return part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4
  })
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue
}

/** Too light for white text, which needs a contrast of 4.5. */
export const isLight = (colour: string): boolean => 1.05 / (luminance(colour) + 0.05) < 4.5

/** White where it can be read on the colour, else black. */
export const inkOn = (colour: string): string => (isLight(colour) ? '#000' : '#fff')
