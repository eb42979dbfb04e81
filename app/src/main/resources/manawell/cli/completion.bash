_manawell() {
  local choice
  COMPREPLY=()
  while IFS= read -r choice; do
    case ${COMP_WORDS[COMP_CWORD]} in
      \"* | \'*) COMPREPLY+=("$choice") ;;
      *) COMPREPLY+=("$(printf %q "$choice")") ;;
    esac
  done < <("${COMP_WORDS[0]/#\~/$HOME}" completion --words -- "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null)
}
complete -o default -F _manawell manawell ./manawell
