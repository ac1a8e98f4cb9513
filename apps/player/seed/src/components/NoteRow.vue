<script setup>
import { ref } from 'vue'
import { chapterAt, findEpisode } from '../catalog.js'
import { clock } from '../lib/time.js'
import { deleteNote, state } from '../store.js'

const props = defineProps({ note: Object })
defineEmits(['jump'])
const draft = ref(null)

function save() {
  if (!draft.value.trim()) return
  state.notes.find((note) => note.id === props.note.id).text = draft.value.trim()
  draft.value = null
}
</script>

<template>
  <li class="row note">
    <button class="time" :aria-label="`Go to ${clock(note.time)}`" @click="$emit('jump', note.time)">
      {{ clock(note.time) }}
    </button>
    <form v-if="draft !== null" class="grow bar" @submit.prevent="save">
      <input v-model="draft" aria-label="Note text" maxlength="280" required />
      <button :disabled="!draft.trim()">Save</button>
      <button type="button" @click="draft = null">Cancel</button>
    </form>
    <template v-else>
      <div class="grow">
        <p>{{ note.kind === 'bookmark' ? 'Bookmark' : note.text }}</p>
        <p class="muted">{{ chapterAt(findEpisode(note.episode), note.time)?.title }}</p>
      </div>
      <button
        v-if="note.kind === 'note'"
        class="quiet"
        :aria-label="`Edit note at ${clock(note.time)}`"
        @click="draft = note.text"
      >
        Edit
      </button>
      <button
        class="quiet"
        :aria-label="`Delete ${note.kind} at ${clock(note.time)}`"
        @click="deleteNote(note)"
      >
        Delete
      </button>
    </template>
  </li>
</template>
