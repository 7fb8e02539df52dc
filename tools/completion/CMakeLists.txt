install(FILES thimble.bash RENAME thimble
  DESTINATION share/bash-completion/completions)
install(FILES _thimble DESTINATION share/zsh/site-functions)

# The program generates its man page from its options.
add_custom_command(OUTPUT thimble.1
  COMMAND thimble help --man > thimble.1
  DEPENDS thimble)
add_custom_target(thimble-man ALL DEPENDS thimble.1)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/thimble.1 DESTINATION share/man/man1)
