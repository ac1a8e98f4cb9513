<script setup>
import { computed } from 'vue'
import { findEpisode } from '../catalog.js'
import EpisodeRow from '../components/EpisodeRow.vue'
import Icon from '../components/Icon.vue'
import { length } from '../lib/time.js'
import { moveInPlaylist, secondsDone, speedOf, state, togglePlaylist } from '../store.js'

const list = computed(() => state.playlist.map(findEpisode))
const remaining = computed(() =>
  list.value.reduce((sum, episode) => {
    const left = episode.duration - secondsDone(episode) || episode.duration
    return sum + left / speedOf(episode)
  }, 0),
)

let dragged = null

function drop(index) {
  if (dragged !== null) moveInPlaylist(dragged, index)
}
</script>

<template>
  <h1>Playlist</h1>
  <template v-if="list.length">
    <p class="muted">
      {{ list.length }} queued · {{ length(remaining) }} to go at your speeds. Drag or use the arrows to
      reorder.
    </p>
    <ol class="rows queue" aria-label="Playlist">
      <EpisodeRow
        v-for="(episode, index) in list"
        :key="episode.id"
        :episode="episode"
        draggable="true"
        @dragstart="dragged = index"
        @dragend="dragged = null"
        @dragover.prevent
        @drop.prevent="drop(index)"
      >
        <button
          class="round"
          :aria-label="`Move ${episode.title} up`"
          :disabled="index === 0"
          @click="moveInPlaylist(index, index - 1)"
        >
          <Icon name="up" />
        </button>
        <button
          class="round"
          :aria-label="`Move ${episode.title} down`"
          :disabled="index === list.length - 1"
          @click="moveInPlaylist(index, index + 1)"
        >
          <Icon name="down" />
        </button>
        <button
          class="round"
          :aria-label="`Remove ${episode.title} from playlist`"
          @click="togglePlaylist(episode)"
        >
          <Icon name="close" />
        </button>
      </EpisodeRow>
    </ol>
  </template>
  <p v-else class="empty">
    Your playlist is empty. Add something from the <RouterLink to="/">library</RouterLink>.
  </p>
</template>
