// REQUIRES: glib
// RUN: catalog-coverage glib.yaml --source %s \
// RUN:   -- -w -Wno-int-conversion %glib_flags

#include <gio/gio.h>
#include <glib-unix.h>

void calls(long x) {
  g_mutex_lock(x); g_rec_mutex_lock(x); g_rw_lock_writer_lock(x); g_rw_lock_reader_lock(x);
  g_mutex_trylock(x); g_rec_mutex_trylock(x); g_rw_lock_writer_trylock(x); g_rw_lock_reader_trylock(x);
  g_mutex_unlock(x); g_rec_mutex_unlock(x); g_rw_lock_writer_unlock(x); g_rw_lock_reader_unlock(x);
  g_cond_wait(x, x); g_cond_wait_until(x, x, x); g_async_queue_pop(x); g_async_queue_timeout_pop(x, x);
  g_usleep(x); g_thread_new(x, x, x); g_thread_try_new(x, x, x, x); g_thread_join(x); g_thread_self();
  g_once_impl(x, x, x); g_private_get(x); g_private_set(x, x); g_private_replace(x, x);
  g_thread_pool_new(x, x, x, x, x); g_hash_table_new(x, x); g_hash_table_new_full(x, x, x, x);
  g_thread_pool_push(x, x, x); g_thread_pool_free(x, x, x); g_task_run_in_thread(x, x); g_hash_table_remove(x, x);
  g_hash_table_remove_all(x); g_hash_table_destroy(x); g_hash_table_foreach(x, x, x);
  g_hash_table_foreach_remove(x, x, x); g_hash_table_find(x, x, x); g_list_foreach(x, x, x); g_slist_foreach(x, x, x);
  g_queue_foreach(x, x, x); g_ptr_array_foreach(x, x, x); g_list_free_full(x, x); g_slist_free_full(x, x);
  g_idle_add(x, x); g_idle_add_full(x, x, x, x); g_source_set_callback(x, x, x, x); g_main_context_invoke(x, x, x);
  g_timeout_add(x, x, x); g_timeout_add_seconds(x, x, x); g_timeout_add_full(x, x, x, x, x);
  g_timeout_add_seconds_full(x, x, x, x, x); g_signal_connect_data(x, x, x, x, x, x);
  g_signal_connect_object(x, x, x, x, x); g_io_add_watch(x, x, x, x); g_unix_fd_add(x, x, x, x);
  g_child_watch_add(x, x, x); g_unix_signal_add(x, x, x); g_main_loop_run(x); g_main_context_iteration(x, x);
  g_spawn_sync(x, x, x, x, x, x, x, x, x, x); g_spawn_command_line_sync(x, x, x, x, x); g_subprocess_wait(x, x, x);
  g_subprocess_wait_check(x, x, x); g_subprocess_communicate(x, x, x, x, x, x);
  g_dbus_connection_call_sync(x, x, x, x, x, x, x, x, x, x, x); g_dbus_proxy_call_sync(x, x, x, x, x, x, x);
  g_resolver_lookup_by_name(x, x, x, x); g_resolver_lookup_by_address(x, x, x, x); g_socket_client_connect(x, x, x, x);
  g_socket_client_connect_to_host(x, x, x, x, x); g_file_get_contents(x, x, x, x); g_file_set_contents(x, x, x, x);
  g_log(x, x, x); g_logv(x, x, x, x); g_log_structured_standard(x, x, x, x, x, x); g_print(x); g_printerr(x);
}

void types(GMutex *a, GRWLock *b, GRecMutex *c, GCond *d, GAsyncQueue *e, GThreadPool *f) {}
void clear(GPrivate *key) { g_private_set(key, 0); g_private_replace(key, 0); }
