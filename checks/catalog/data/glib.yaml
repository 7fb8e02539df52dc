# GLib, GObject and GIO.
# Read for names that start with: g_ _GMutex _GRecMutex _GRWLock
version: 1
types:
  - {kind: mutex, names: [_GMutex, _GRWLock]}
  - {kind: recursive-mutex, names: [_GRecMutex]}
  - {kind: synchronized, names: [_GCond, _GAsyncQueue]}
  - {kind: pool, names: [_GThreadPool]}
functions:
  - {names: [g_mutex_lock, g_rec_mutex_lock, g_rw_lock_writer_lock], does: [locks]}
  - {names: [g_rw_lock_reader_lock], does: [locks, shared]}
  - {names: [g_mutex_trylock, g_rec_mutex_trylock, g_rw_lock_writer_trylock], does: [locks, tries]}
  - {names: [g_rw_lock_reader_trylock], does: [locks, shared, tries]}
  - {names: [g_mutex_unlock, g_rec_mutex_unlock, g_rw_lock_writer_unlock, g_rw_lock_reader_unlock], does: [unlocks]}
  - {names: [g_cond_wait], blocks: condition, object: 2, needs-timeout: g_cond_wait_until}
  - {names: [g_cond_wait_until], blocks: condition, object: 2}
  - {names: [g_async_queue_pop, g_async_queue_timeout_pop], blocks: thread}
  - {names: [g_usleep], unless: [{zero: true}], blocks: sleep}

  - {names: [g_thread_new, g_thread_try_new], does: [starts-thread, passes-arguments], callable: 2, errors: terminate}
  - {names: [g_thread_join], does: [joins], blocks: thread}
  - {names: [g_thread_self], does: [identifies-thread]}
  - {names: [g_once_impl], does: [invokes, once], callable: 2}
  - {names: [g_private_get], does: [gets-context]}
  - {names: [g_private_set, g_private_replace], when: [{argument: 2, zero: true}], does: [clears-context]}
  - {names: [g_private_set, g_private_replace], does: [sets-context]}
  # A pool and a table keep the functions that they are created with.
  - {names: [g_thread_pool_new, g_hash_table_new, g_hash_table_new_full]}
  - {names: [g_thread_pool_push], does: [submits, unbounded], callable: 1, errors: terminate}
  - {names: [g_thread_pool_free], unless: [{argument: 3, zero: true}], blocks: thread}
  - {names: [g_task_run_in_thread], does: [submits], callable: 2, errors: terminate}
  - {names: [g_hash_table_remove, g_hash_table_remove_all, g_hash_table_destroy], does: [invokes], callable: 1}
  - {names: [g_hash_table_foreach, g_hash_table_foreach_remove, g_hash_table_find, g_list_foreach, g_slist_foreach, g_queue_foreach,
             g_ptr_array_foreach, g_list_free_full, g_slist_free_full], does: [invokes], callable: 2}

  - {names: [g_idle_add], does: [handles-event, passes-arguments], callable: 1}
  - {names: [g_idle_add_full, g_source_set_callback, g_main_context_invoke], does: [handles-event, passes-arguments], callable: 2}
  - {names: [g_timeout_add, g_timeout_add_seconds], does: [handles-timer, passes-arguments], callable: 2}
  - {names: [g_timeout_add_full, g_timeout_add_seconds_full], does: [handles-timer, passes-arguments], callable: 3}
  - {names: [g_signal_connect_data, g_signal_connect_object, g_io_add_watch, g_unix_fd_add], does: [handles-event], callable: 3}
  - {names: [g_child_watch_add, g_unix_signal_add], does: [handles-event], callable: 2}
  - {names: [g_main_loop_run], does: [polls], blocks: thread}
  - {names: [g_main_context_iteration], unless: [{argument: 2, zero: true}], does: [polls], blocks: thread}

  - {names: [g_spawn_sync, g_spawn_command_line_sync, g_subprocess_wait, g_subprocess_wait_check, g_subprocess_communicate], blocks: process}
  - {names: [g_dbus_connection_call_sync, g_dbus_proxy_call_sync], blocks: rpc}
  - {names: [g_resolver_lookup_by_name, g_resolver_lookup_by_address], blocks: dns}
  - {names: [g_socket_client_connect, g_socket_client_connect_to_host], blocks: network}
  - {names: [g_file_get_contents, g_file_set_contents], blocks: local-file}
  - {names: [g_log, g_logv, g_log_structured_standard, g_print, g_printerr], does: [logs]}
