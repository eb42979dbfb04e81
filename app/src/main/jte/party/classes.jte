@param manawell.view.CasterView view
<p class="small soft capital">${view.classes().stream().map(each -> each.name() + " " + each.level()).collect(java.util.stream.Collectors.joining(" / "))}@if(view.caster().sheet().npc()) · @template.ui.icon("hidden") hidden NPC@endif</p>
