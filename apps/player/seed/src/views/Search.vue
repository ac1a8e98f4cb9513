<script setup>
import { computed, ref, watch } from 'vue'
import { useRoute } from 'vue-router'
import { episodes, findEpisode, findShow } from '../catalog.js'
import EpisodeRow from '../components/EpisodeRow.vue'
import { clock } from '../lib/time.js'
import { blockerOf, state } from '../store.js'
import { transcriptOf } from '../transcripts.js'

const route = useRoute()
const query = computed(() => String(route.query.q ?? '').trim())
const draft = ref(query.value)
watch(query, (text) => (draft.value = text))

function matches(text) {
  return query.value
    .toLowerCase()
    .split(/\s+/)
    .every((word) => text.toLowerCase().includes(word))
}

const titles = computed(() =>
  episodes.filter((episode) =>
    matches(`${episode.title} ${episode.summary} ${findShow(episode.show).title}`),
  ),
)
const moments = computed(() => {
  const open = episodes.filter((episode) => !blockerOf(episode))
  const sources = {
    Chapters: open.flatMap((episode) =>
      episode.chapters.map(({ start, title }) => ({ episode, start, text: title })),
    ),
    Transcripts: open.flatMap((episode) => transcriptOf(episode).cues.map((cue) => ({ episode, ...cue }))),
    'Your notes': state.notes.map((note) => ({
      episode: findEpisode(note.episode),
      start: note.time,
      text: note.text,
    })),
  }
  return Object.entries(sources)
    .map(([title, all]) => ({ title, hits: all.filter((hit) => matches(hit.text)) }))
    .filter((group) => group.hits.length)
})
const count = computed(() =>
  moments.value.reduce((sum, group) => sum + group.hits.length, titles.value.length),
)
</script>

<template>
  <h1>Search</h1>
  <form class="bar" role="search" @submit.prevent="$router.push({ query: { q: draft.trim() || undefined } })">
    <input v-model="draft" type="search" aria-label="Search for" placeholder="Try moon or water" />
    <button class="primary">Search</button>
  </form>
  <template v-if="query">
    <p class="muted" aria-live="polite">
      {{ count }} {{ count === 1 ? 'result' : 'results' }} for “{{ query }}”
    </p>
    <section v-if="titles.length" aria-label="Lessons and episodes">
      <h2>Lessons and episodes</h2>
      <ul class="rows">
        <EpisodeRow v-for="episode in titles" :key="episode.id" :episode="episode" />
      </ul>
    </section>
    <section v-for="group in moments" :key="group.title" :aria-label="group.title">
      <h2>{{ group.title }}</h2>
      <ul class="rows">
        <li v-for="(hit, index) in group.hits" :key="index" class="row">
          <span class="time">{{ clock(hit.start) }}</span>
          <div class="grow">
            <RouterLink :to="`/play/${hit.episode.id}?t=${hit.start}`">{{ hit.text }}</RouterLink>
            <p class="muted">{{ hit.episode.title }}</p>
          </div>
        </li>
      </ul>
    </section>
  </template>
  <p v-else class="empty">Search titles, chapters, transcripts and your own notes.</p>
</template>
