<script setup>
import { findShow, unit } from '../catalog.js'
import { formatDay, length } from '../lib/time.js'
import { blockerOf, isFinished, isNew, isStarted, secondsDone, state, togglePlaylist } from '../store.js'
import Icon from './Icon.vue'
import PlayButton from './PlayButton.vue'

defineProps({ episode: Object, detailed: Boolean })
</script>

<template>
  <li class="row">
    <PlayButton :episode="episode" />
    <div class="grow">
      <h3>
        <RouterLink :to="`/play/${episode.id}`">{{ episode.title }}</RouterLink>
      </h3>
      <p v-if="detailed">{{ episode.summary }}</p>
      <p class="muted">
        {{ detailed ? formatDay(episode.published) : findShow(episode.show).title }} ·
        {{ unit(episode.show) }} {{ episode.number }} · {{ episode.kind === 'video' ? 'Video' : 'Audio' }} ·
        {{ length(episode.duration) }}
      </p>
      <span v-if="blockerOf(episode)" class="tag">Locked</span>
      <span v-else-if="isFinished(episode)" class="tag finished">Finished</span>
      <span v-else-if="isStarted(episode)" class="tag"
        >{{ length(episode.duration - secondsDone(episode)) }} left</span
      >
      <span v-else-if="isNew(episode)" class="tag new">New</span>
    </div>
    <div class="actions">
      <slot>
        <button
          class="round"
          :aria-label="
            state.playlist.includes(episode.id)
              ? `Remove ${episode.title} from playlist`
              : `Add ${episode.title} to playlist`
          "
          @click="togglePlaylist(episode)"
        >
          <Icon :name="state.playlist.includes(episode.id) ? 'done' : 'add'" />
        </button>
      </slot>
    </div>
  </li>
</template>
