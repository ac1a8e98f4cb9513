<script setup>
defineProps({ name: String })

const PATHS = {
  sound: 'M4 10v4M9 5v14M14 8v8M19 11v2',
  library: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z',
  search: 'M10 4a6 6 0 100 12 6 6 0 000-12M15 15l5 5',
  playlist: 'M4 6h16M4 12h16M4 18h9',
  notes: 'M6 4h12v16l-6-4-6 4z',
  progress: 'M5 20v-6M12 20V4M19 20V10',
  settings: 'M4 8h16M4 16h16M9 5v6M15 13v6',
  play: 'M8 5l11 7-11 7z',
  pause: 'M8 5v14M16 5v14',
  lock: 'M6 11h12v9H6zM9 11V7a3 3 0 016 0v4',
  up: 'M6 15l6-6 6 6',
  down: 'M6 9l6 6 6-6',
  close: 'M6 6l12 12M18 6L6 18',
  add: 'M12 5v14M5 12h14',
  done: 'M5 13l5 5 9-11',
}
</script>

<template>
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path :d="PATHS[name]" /></svg>
</template>
