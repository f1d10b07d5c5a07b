<script>
import { onUnmounted, ref, shallowRef } from 'vue'
import { latchkey } from './latchkey.js'

export default {
  setup() {
    const account = shallowRef(latchkey.getAccount())
    const result = ref('')
    onUnmounted(
      latchkey.subscribe(() => {
        account.value = latchkey.getAccount()
      }),
    )
    async function sign() {
      result.value = await latchkey
        .signMessage({ message: 'Hello' })
        .catch((error) => error.message)
    }
    return { account, result, sign }
  },
}
</script>

<template>
  <latchkey-button />
  <button v-if="account.address" type="button" @click="sign">Sign “Hello”</button>
  <output>{{ result }}</output>
</template>
