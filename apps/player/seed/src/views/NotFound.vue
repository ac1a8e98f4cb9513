<template>
  <h1>Page not found</h1>
  <p><RouterLink to="/">Back to the library</RouterLink></p>
</template>
