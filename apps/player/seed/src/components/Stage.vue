<script setup>
import { computed, onMounted, ref } from 'vue'
import { useRouter } from 'vue-router'
import { artwork } from '../catalog.js'
import { attach, muted, now } from '../playback.js'
import { state } from '../store.js'
import { transcriptOf } from '../transcripts.js'

const router = useRouter()
const media = ref()
const caption = computed(
  () =>
    now.episode && transcriptOf(now.episode).cues.find((cue) => cue.start <= now.time && now.time < cue.end),
)

onMounted(() =>
  attach(media.value, (next) => {
    if (router.currentRoute.value.name === 'Play') router.replace(`/play/${next.id}`)
  }),
)
</script>

<template>
  <section class="stage" aria-label="Screen">
    <video
      v-show="now.episode?.kind === 'video'"
      ref="media"
      :muted="muted"
      :aria-label="now.episode?.title"
      preload="auto"
      playsinline
    />
    <img v-if="now.episode?.kind === 'audio'" :src="artwork(now.episode.show)" alt="" />
    <p v-if="now.failed" class="caption" role="alert">This recording could not be loaded.</p>
    <p v-else-if="state.settings.captions && caption" class="caption" :class="state.settings.captionSize">
      {{ caption.text }}
    </p>
  </section>
</template>
