<script setup>
import { computed, onMounted, onUnmounted, ref, watch } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { chapterAt, findEpisode, findShow, site, unit } from '../catalog.js'
import Filters from '../components/Filters.vue'
import Icon from '../components/Icon.vue'
import NoteRow from '../components/NoteRow.vue'
import { clock } from '../lib/time.js'
import { load, muted, now, seek, setSpeed, skip, speed, toggle } from '../playback.js'
import {
  addNote,
  blockerOf,
  isFinished,
  notesOf,
  setFinished,
  state,
  togglePlaylist,
  upNext,
} from '../store.js'
import { transcriptOf } from '../transcripts.js'

const PANELS = { transcript: 'Transcript', chapters: 'Chapters', notes: 'Notes' }
const props = defineProps({ id: String })
const route = useRoute()
const router = useRouter()
const episode = findEpisode(props.id)
const panel = computed(() => (PANELS[route.query.panel] ? route.query.panel : 'transcript'))
const blocker = computed(() => blockerOf(episode))
const transcript = computed(() => transcriptOf(episode))
const spoken = computed(() => transcript.value.cues.findLast((cue) => cue.start <= now.time + 0.01))
const chapter = computed(() => chapterAt(episode, now.time))
const next = computed(() => upNext(episode))

// A note belongs to the moment at which the typing began.
const draft = ref('')
const draftTime = ref(null)
watch(draft, (text) => (draftTime.value = text ? (draftTime.value ?? now.time) : null))

function saveNote() {
  addNote(episode, draftTime.value ?? now.time, 'note', draft.value.trim())
  draft.value = ''
}

function open() {
  if (route.params.id !== episode.id || !load(episode) || !route.query.t) return
  const time = Number(route.query.t)
  if (Number.isFinite(time)) seek(time)
  router.replace({ query: { ...route.query, t: undefined } })
}

function onKey(event) {
  if (blocker.value || event.ctrlKey || event.metaKey || event.altKey) return
  if (event.target.closest('input:not([type=range]), select, textarea')) return
  const shortcuts = {
    k: () => toggle(),
    j: () => skip(-1),
    l: () => skip(1),
    b: () => addNote(episode, now.time, 'bookmark'),
    c: () => (state.settings.captions = !state.settings.captions),
  }
  shortcuts[event.key]?.()
}

watch([() => route.query.t, blocker], open)
onMounted(() => {
  open()
  window.addEventListener('keydown', onKey)
})
onUnmounted(() => window.removeEventListener('keydown', onKey))
</script>

<template>
  <template v-if="blocker">
    <h1>{{ episode.title }}</h1>
    <p class="empty">
      This lesson is locked. Finish
      <RouterLink :to="`/play/${blocker.id}`">{{ blocker.title }}</RouterLink> first.
    </p>
  </template>
  <template v-else>
    <section class="controls" aria-label="Player">
      <input
        type="range"
        aria-label="Position"
        min="0"
        step="any"
        :max="episode.duration"
        :value="now.time"
        :aria-valuetext="clock(now.time)"
        @input="seek(Number($event.target.value))"
      />
      <p class="spread muted">
        <span>{{ clock(now.time) }} / {{ clock(episode.duration) }}</span
        ><span>{{ chapter?.title }}</span>
      </p>
      <div class="bar">
        <button :aria-label="`Back ${state.settings.skip} seconds`" @click="skip(-1)">
          −{{ state.settings.skip }}
        </button>
        <button class="round primary" :aria-label="now.playing ? 'Pause' : 'Play'" @click="toggle()">
          <Icon :name="now.playing ? 'pause' : 'play'" />
        </button>
        <button :aria-label="`Forward ${state.settings.skip} seconds`" @click="skip(1)">
          +{{ state.settings.skip }}
        </button>
        <label for="speed">Speed</label>
        <select id="speed" :value="speed" @change="setSpeed(Number($event.target.value))">
          <option v-for="value in site.speeds" :key="value" :value="value">{{ value }}×</option>
        </select>
        <button
          :aria-pressed="state.settings.captions"
          @click="state.settings.captions = !state.settings.captions"
        >
          Captions
        </button>
        <button :aria-pressed="muted" @click="muted = !muted">Mute</button>
        <button @click="addNote(episode, now.time, 'bookmark')">Bookmark</button>
      </div>
      <p class="eyebrow">
        <RouterLink :to="`/show/${episode.show}`">{{ findShow(episode.show).title }}</RouterLink> ·
        {{ unit(episode.show) }} {{ episode.number }}
      </p>
      <h1>{{ episode.title }}</h1>
      <p>{{ episode.summary }}</p>
      <div class="bar">
        <button @click="setFinished(episode, !isFinished(episode))">
          Mark as {{ isFinished(episode) ? 'unplayed' : 'finished' }}
        </button>
        <button @click="togglePlaylist(episode)">
          {{ state.playlist.includes(id) ? 'Remove from playlist' : 'Add to playlist' }}
        </button>
      </div>
      <p v-if="next" class="muted">
        Up next: <RouterLink :to="`/play/${next.id}`">{{ next.title }}</RouterLink>
      </p>
    </section>
    <section class="panel side" aria-labelledby="panel-title">
      <Filters label="Panel" name="panel" :options="PANELS" :value="panel" />
      <h2 id="panel-title">{{ PANELS[panel] }}</h2>
      <template v-if="panel === 'transcript'">
        <p v-if="transcript.status === 'failed'" role="alert">The transcript could not be loaded.</p>
        <ol>
          <li v-for="cue in transcript.cues" :key="cue.start">
            <button class="cue" :aria-current="cue === spoken" @click="seek(cue.start)">
              <span class="time">{{ clock(cue.start) }}</span> {{ cue.text }}
            </button>
          </li>
        </ol>
      </template>
      <ol v-else-if="panel === 'chapters'">
        <li v-for="item in episode.chapters" :key="item.start">
          <button class="cue" :aria-current="item === chapter" @click="seek(item.start)">
            <span class="time">{{ clock(item.start) }}</span> {{ item.title }}
          </button>
        </li>
      </ol>
      <template v-else>
        <label for="note">Note at {{ clock(draftTime ?? now.time) }}</label>
        <form class="bar" @submit.prevent="saveNote">
          <input id="note" v-model="draft" maxlength="280" /><button
            class="primary"
            :disabled="!draft.trim()"
          >
            Save note
          </button>
        </form>
        <ul>
          <NoteRow v-for="note in notesOf(episode)" :key="note.id" :note="note" @jump="seek" />
        </ul>
        <p v-if="!notesOf(episode).length" class="muted">No notes or bookmarks yet.</p>
      </template>
    </section>
  </template>
</template>
