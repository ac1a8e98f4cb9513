<script setup>
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import { now, toggle } from '../playback.js'
import { blockerOf } from '../store.js'
import Icon from './Icon.vue'

const props = defineProps({ episode: Object })
const router = useRouter()
const playing = computed(() => now.playing && now.episode.id === props.episode.id)

function press() {
  if (!playing.value && props.episode.kind === 'video') router.push(`/play/${props.episode.id}`)
  toggle(props.episode)
}
</script>

<template>
  <button
    class="round primary"
    :disabled="!!blockerOf(episode)"
    :aria-label="`${playing ? 'Pause' : 'Play'} ${episode.title}`"
    @click="press"
  >
    <Icon :name="blockerOf(episode) ? 'lock' : playing ? 'pause' : 'play'" />
  </button>
</template>
