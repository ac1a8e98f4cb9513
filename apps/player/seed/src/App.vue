<script setup>
import { computed } from 'vue'
import { useRoute } from 'vue-router'
import Icon from './components/Icon.vue'
import MiniPlayer from './components/MiniPlayer.vue'
import Stage from './components/Stage.vue'
import { now } from './playback.js'
import { toast } from './store.js'

const SECTIONS = ['Library', 'Search', 'Playlist', 'Notes', 'Progress', 'Settings']
const route = useRoute()
const watching = computed(() => route.name === 'Play' && now.episode?.id === route.params.id)

function undo() {
  toast.value.undo()
  toast.value = null
}
</script>

<template>
  <header class="masthead">
    <RouterLink class="brand" to="/"><Icon name="sound" />Earshot</RouterLink>
    <nav aria-label="Main">
      <RouterLink v-for="name in SECTIONS" :key="name" :to="{ name }"
        ><Icon :name="name.toLowerCase()" />{{ name }}</RouterLink
      >
    </nav>
  </header>
  <main :class="{ watching }">
    <Stage v-show="watching" />
    <RouterView :key="route.path" />
  </main>
  <MiniPlayer v-if="now.episode && !watching" />
  <div role="status">
    <p v-if="toast" class="toast">{{ toast.text }} <button v-if="toast.undo" @click="undo">Undo</button></p>
  </div>
</template>
