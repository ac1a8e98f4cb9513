<script setup>
import { totals } from '../store.js'

defineProps({ show: Object })
</script>

<template>
  <progress :value="totals[show.id].percent" max="100" :aria-label="`Progress in ${show.title}`" />
  <p class="muted">
    {{ totals[show.id].finished }} of {{ totals[show.id].count }} finished · {{ totals[show.id].percent }}%
  </p>
</template>
