<script setup>
defineProps({ label: String, name: String, options: Object, value: String })
</script>

<template>
  <div class="bar filters" role="group" :aria-label="label">
    <button
      v-for="(text, key) in options"
      :key="key"
      :aria-pressed="key === value"
      @click="$router.push({ query: { ...$route.query, t: undefined, [name]: key } })"
    >
      {{ text }}
    </button>
  </div>
</template>
