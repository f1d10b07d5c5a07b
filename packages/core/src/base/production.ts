export const development: boolean = false
