@param String href
@param String icon
@param String label
@param String hint
<a class="option" href="${href}" data-dialog>@template.ui.icon(icon)<span><b>${label}</b><small>${hint}</small></span></a>
