# Completion for bash. It reads the commands and options from `thimble --help`,
# so it always matches the installed program.

_thimble_list_values() { # command, option
  thimble help "$1" 2>/dev/null |
    awk -v option="$2=" '/^ +-/ { is_selected = index($1, option) == 1 }
      is_selected && $1 ~ /^=/ { print substr($1, 2) }'
}

_thimble_list_candidates() { # command, option that takes the word, word
  if [[ ! $1 || $1 == help ]]; then
    thimble help 2>/dev/null | sed -n '/^SUBCOMMANDS/,/^OPTIONS/s/^  \([a-z]*\) *- .*/\1/p'
  elif [[ $2 == -* ]]; then
    _thimble_list_values "$1" "$2"
  elif [[ $3 == -* ]]; then
    thimble help "$1" 2>/dev/null | sed -n 's/^  \(--\{0,1\}[a-z][-a-z]*\).*/\1/p'
  elif [[ $1 == explain ]]; then
    thimble explain 2>/dev/null | cut -d' ' -f1
  fi
}

_thimble() {
  local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} command='' option=''
  ((COMP_CWORD == 1)) || command=${COMP_WORDS[1]}
  # bash splits --option=value into three words.
  if [[ $word == = ]]; then
    word='' option=$previous
  elif [[ $previous == = ]]; then
    option=${COMP_WORDS[COMP_CWORD - 2]}
  elif [[ $word != -* ]]; then
    option=$previous
  fi
  mapfile -t COMPREPLY < <(compgen -W "$(_thimble_list_candidates "$command" "$option" "$word")" -- "$word")
}

complete -o default -F _thimble thimble
