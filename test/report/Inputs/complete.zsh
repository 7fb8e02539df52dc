# complete.zsh DIRECTORY LINE...: types each line and a tab into an interactive
# zsh that has the completions in DIRECTORY, and prints the resulting line.
zmodload zsh/zpty
zpty shell zsh -fi
zpty -w shell "fpath=(${(q)1} \$fpath); autoload compinit; compinit -uD; bindkey -e"
zpty -w shell 'print_buffer() { print "<$BUFFER>"; BUFFER=; }; zle -N print_buffer; bindkey "^P" print_buffer'
zpty -w shell 'print REA""DY'
zpty -r shell output '*READY*'
for line in $@[2,-1]; do
  zpty -wn shell $line$'\t\C-p'
  zpty -r shell output '*<thimble*>*'
  print -r -- ${${output##*<}%%>*}
done
zpty -d shell
