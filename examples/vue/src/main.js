import '@latchkey/element/styles.css'
import { mountLatchkey } from '@latchkey/element'
import { createApp } from 'vue'
import App from './app.vue'
import { latchkey } from './latchkey.js'

mountLatchkey(latchkey)
createApp(App).mount('#root')
