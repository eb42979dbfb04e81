@param manawell.table.Denial denial = null
@if(denial != null)<p class="note ${denial.code().equals(manawell.table.Denial.ROLL_NEEDED) ? "warn" : "bad"}">${denial.message()}</p>@endif
