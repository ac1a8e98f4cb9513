<script setup>
import { computed } from 'vue'
import { useRoute } from 'vue-router'
import { episodes } from '../catalog.js'
import Filters from '../components/Filters.vue'
import NoteRow from '../components/NoteRow.vue'
import saveNotes from '../lib/notes-export.js'
import { notesOf } from '../store.js'

const KINDS = { all: 'All', note: 'Notes', bookmark: 'Bookmarks' }
const route = useRoute()
const kind = computed(() => (KINDS[route.query.kind] ? route.query.kind : 'all'))
const groups = computed(() =>
  episodes
    .map((episode) => ({
      episode,
      notes: notesOf(episode).filter((note) => ['all', note.kind].includes(kind.value)),
    }))
    .filter((group) => group.notes.length),
)
</script>

<template>
  <h1>Notes and bookmarks</h1>
  <div class="spread">
    <Filters label="Kind" name="kind" :options="KINDS" :value="kind" />
    <button :disabled="!groups.length" @click="saveNotes(groups)">Export</button>
  </div>
  <section v-for="{ episode, notes } in groups" :key="episode.id" :aria-label="episode.title">
    <h2>{{ episode.title }}</h2>
    <ul class="rows">
      <NoteRow
        v-for="note in notes"
        :key="note.id"
        :note="note"
        @jump="$router.push(`/play/${episode.id}?panel=notes&t=${$event}`)"
      />
    </ul>
  </section>
  <p v-if="!groups.length" class="empty">Nothing here yet. Add notes and bookmarks from the player.</p>
</template>
