# libsigc++ and glibmm, whose signals gtkmm uses too.
# Read for names that start with: sigc:: Glib::
version: 1
types:
  - {kind: function, names: [sigc::slot_base]}
  - {kind: mutex, names: [Glib::Threads::Mutex]}
  - {kind: guard, names: [Glib::Threads::Mutex::Lock]}
  - {kind: shared-pointer, names: [Glib::RefPtr]}
  - {kind: string, names: [Glib::ustring]}
functions:
  - {names: [sigc::mem_fun], unless: [{arguments: 1}], does: [binds], callable: 2}
  - {in: [sigc], names: [ptr_fun, bind, bind_return, hide, track_obj], does: [binds], callable: 1}
  - {in: [sigc::slot_base], names: [<constructor>]}
  # A signal calls its slots in the thread that emits it.
  - {in: [sigc::signal_base], names: [connect], does: [inserts]}
  - {in: [sigc::signal_base], names: [emit, operator()], does: [invokes, passes-arguments], callable: 0}
  - in: [Glib::SignalProxyBase, Glib::Dispatcher, Glib::SignalIdle, Glib::SignalIO, Glib::SignalChildWatch]
    names: [connect*]
    does: [handles-event]
  - {in: [Glib::SignalTimeout], names: [connect*], does: [handles-timer]}
  - {names: [Glib::MainContext::invoke], does: [handles-event]}
  - {names: [Glib::MainLoop::run], does: [polls], blocks: thread}
  - {names: [Glib::spawn_sync, Glib::spawn_command_line_sync], blocks: process}
  - {names: [Glib::usleep], blocks: sleep}
