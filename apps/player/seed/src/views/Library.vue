<script setup>
import { computed } from 'vue'
import { useRoute } from 'vue-router'
import { artwork, episodes, shows } from '../catalog.js'
import EpisodeRow from '../components/EpisodeRow.vue'
import Filters from '../components/Filters.vue'
import ShowProgress from '../components/ShowProgress.vue'
import { isFinished, isStarted, progressOf, state } from '../store.js'

const TYPES = { all: 'All', course: 'Courses', podcast: 'Podcasts' }
const route = useRoute()
const type = computed(() => (TYPES[route.query.type] ? route.query.type : 'all'))
const listed = computed(() => shows.filter((show) => ['all', show.type].includes(type.value)))
const unfinished = computed(() =>
  episodes
    .filter((episode) => isStarted(episode) && !isFinished(episode))
    .sort((a, b) => progressOf(b).order - progressOf(a).order),
)
const latest = [...episodes].sort((a, b) => b.published.localeCompare(a.published)).slice(0, 3)
</script>

<template>
  <h1>Library</h1>
  <p class="muted">Welcome back, {{ state.name }}.</p>
  <section v-if="unfinished.length" aria-labelledby="continue">
    <h2 id="continue">Continue listening</h2>
    <ul class="rows">
      <EpisodeRow v-for="episode in unfinished" :key="episode.id" :episode="episode" />
    </ul>
  </section>
  <section aria-labelledby="shows">
    <h2 id="shows">Your shows</h2>
    <Filters label="Type of show" name="type" :options="TYPES" :value="type" />
    <ul class="cards">
      <li v-for="show in listed" :key="show.id" class="card">
        <img :src="artwork(show.id)" alt="" />
        <div>
          <p class="eyebrow">{{ show.type }} · {{ show.topic }}</p>
          <h3>
            <RouterLink :to="`/show/${show.id}`">{{ show.title }}</RouterLink>
          </h3>
          <p class="muted">{{ show.publisher }}</p>
          <ShowProgress :show="show" />
        </div>
      </li>
    </ul>
  </section>
  <section aria-labelledby="latest">
    <h2 id="latest">Latest releases</h2>
    <ul class="rows">
      <EpisodeRow v-for="episode in latest" :key="episode.id" :episode="episode" />
    </ul>
  </section>
</template>
