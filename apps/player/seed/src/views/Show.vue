<script setup>
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import { artwork, episodesOf, findShow, unit } from '../catalog.js'
import EpisodeRow from '../components/EpisodeRow.vue'
import ShowProgress from '../components/ShowProgress.vue'
import { length } from '../lib/time.js'
import { play } from '../playback.js'
import { announce, isFinished, state, totals } from '../store.js'

const props = defineProps({ id: String })
const router = useRouter()
const show = findShow(props.id)
const list = episodesOf(props.id)
const next = computed(() => list.find((episode) => !isFinished(episode)))
const addable = computed(() =>
  list.filter((episode) => !isFinished(episode) && !state.playlist.includes(episode.id)),
)

function start() {
  const episode = next.value ?? list[0]
  play(episode)
  router.push(`/play/${episode.id}`)
}

function addRest() {
  announce(`Added ${addable.value.length} to the playlist.`)
  state.playlist.push(...addable.value.map((episode) => episode.id))
}
</script>

<template>
  <header class="hero">
    <img :src="artwork(id)" alt="" />
    <div>
      <p class="eyebrow">{{ show.type }} · {{ show.topic }}</p>
      <h1>{{ show.title }}</h1>
      <p class="muted">{{ show.publisher }} · {{ length(totals[id].duration) }}</p>
      <p>{{ show.about }}</p>
      <ShowProgress :show="show" />
      <div class="bar">
        <button class="primary" @click="start">
          {{ !next ? 'Play again' : totals[id].percent ? 'Continue' : 'Start' }}
        </button>
        <button :disabled="!addable.length" @click="addRest">Add unfinished to playlist</button>
      </div>
    </div>
  </header>
  <h2>{{ unit(id) }}s</h2>
  <p v-if="show.inOrder" class="muted">Each lesson unlocks when you finish the one before.</p>
  <ol class="rows">
    <EpisodeRow v-for="episode in list" :key="episode.id" :episode="episode" detailed />
  </ol>
</template>
