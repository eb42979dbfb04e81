@param String name
<svg class="icon" aria-hidden="true"><use href="${manawell.web.site.Assets.url("icons.svg")}#icon-${name}"></use></svg>
