<script setup>
import { clock } from '../lib/time.js'
import { now, speed, unload } from '../playback.js'
import Icon from './Icon.vue'
import PlayButton from './PlayButton.vue'
</script>

<template>
  <aside class="mini" aria-label="Now playing">
    <PlayButton :episode="now.episode" />
    <div class="grow">
      <RouterLink :to="`/play/${now.episode.id}`">{{ now.episode.title }}</RouterLink>
      <p>{{ clock(now.time) }} / {{ clock(now.episode.duration) }} · {{ speed }}×</p>
    </div>
    <button class="round" aria-label="Close player" @click="unload"><Icon name="close" /></button>
  </aside>
</template>
