// REQUIRES: glib
// RUN: %check_thimble %s %t --checks=thimble-blocking-* --min-confidence=low -- %glib_flags

#include <glib.h>

GMutex mutex;
GHashTable *workers, *names;
int count;

void sleeps(void) {
  if (!g_mutex_trylock(&mutex)) {
    g_usleep(1);
    return;
  }
  ++count;
  g_usleep(1); // warning: 'g_usleep'
  g_mutex_unlock(&mutex);
}

static void stop_worker(gpointer thread) { g_thread_join(thread); }

void create_tables(void) {
  workers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, stop_worker);
  names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}

void remove_worker(const char *name) {
  g_mutex_lock(&mutex);
  ++count;
  g_hash_table_remove(names, name);
  g_hash_table_remove(workers, name); // warning: 'g_hash_table_remove'
  g_mutex_unlock(&mutex);
}

static gboolean on_idle(gpointer data) {
  g_usleep(1); // warning: 'g_usleep'
  return FALSE;
}

static gpointer in_thread(gpointer data) {
  g_usleep(1);
  return NULL;
}

void start(void) {
  g_idle_add(on_idle, NULL);
  g_thread_new("worker", in_thread, NULL);
}
