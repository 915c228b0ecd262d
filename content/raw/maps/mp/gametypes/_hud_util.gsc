// Makes HUD elements, and places each by a point of its own and a point of its parent, such as "TOPRIGHT".

init()
{
	level.fontHeight = 12;
	level.uiParent = spawnStruct();
	level.uiParent.children = [];
}

// ---- Making

adopt(element, type, width, height)
{
	element.elemType = type;
	element.width = width;
	element.height = height;
	element.hidden = false;
	element.children = [];
	element.parent = level.uiParent;
	return element;
}

forTeam(team)
{
	if (isDefined(team))
		return newTeamHudElem(team);
	return newHudElem();
}

asText(element, font, scale)
{
	element.font = font;
	element.fontScale = scale;
	return adopt(element, "font", 0, int(level.fontHeight * scale));
}

asIcon(element, material, width, height)
{
	if (isDefined(material))
		element setShader(material, width, height);
	return adopt(element, "icon", width, height);
}

asBar(ground, fill, colour, width, height)
{
	ground.bar = fill;
	ground.sort = -3;
	ground.color = (0, 0, 0);
	ground.alpha = 0.5;
	ground setShader("white", width + 4, height + 4);
	fill.sort = -2;
	fill.color = colour;
	fill.frac = 0;
	return adopt(ground, "bar", width, height);
}

createFontString(font, scale) { return asText(newClientHudElem(self), font, scale); }
createServerFontString(font, scale, team) { return asText(forTeam(team), font, scale); }
createServerTimer(font, scale, team) { return asText(forTeam(team), font, scale); }
createIcon(material, width, height) { return asIcon(newClientHudElem(self), material, width, height); }
createServerIcon(material, width, height, team) { return asIcon(forTeam(team), material, width, height); }
createBar(colour, width, height, flash) { return asBar(newClientHudElem(self), newClientHudElem(self), colour, width, height); }
createServerBar(colour, width, height, flash, team, selected) { return asBar(forTeam(team), forTeam(team), colour, width, height); }

createPrimaryProgressBar() { return centred(self createBar((1, 1, 1), 120, 9), -61); }
createPrimaryProgressBarText() { return centred(self createFontString("objective", 1.4), -75); }
createSecondaryProgressBar() { return centred(self createBar((1, 1, 1), 120, 9), -85); }
createSecondaryProgressBarText() { return centred(self createFontString("objective", 1.4), -100); }
createTeamProgressBar(team) { return centred(createServerBar((1, 0, 0), 192, 14, undefined, team), -180); }
createTeamProgressBarText(team) { return centred(createServerFontString("default", 1.4, team), -195); }

centred(element, y)
{
	element setPoint("CENTER", undefined, 0, y);
	return element;
}

destroyElem()
{
	children = self.children;
	for (i = 0; isDefined(children) && i < children.size; i++)
	{
		if (isDefined(children[i]))
			children[i] setParent(self.parent);
	}
	if (isDefined(self.bar))
		self.bar destroy();
	self destroy();
}

// ---- Placing

getParent() { return self.parent; }

setParent(parent)
{
	if (isDefined(self.parent))
		self.parent.children = common_scripts\utility::array_remove(self.parent.children, self);
	self.parent = parent;
	if (parent != level.uiParent)
		parent.children[parent.children.size] = self;
	self placeAgain();
}

placeAgain()
{
	if (isDefined(self.point))
		self setPoint(self.point, self.relativePoint, self.xOffset, self.yOffset);
	else
		self setPoint("TOPLEFT");
}

// 0, 1 or 2, for the start, the middle and the end.
sideOf(point, start, end) { return 1 - isSubStr(point, start) + isSubStr(point, end); }

either(value, otherwise)
{
	if (isDefined(value))
		return value;
	return otherwise;
}

setPoint(point, relativePoint, xOffset, yOffset, seconds)
{
	self.point = point;
	self.relativePoint = either(relativePoint, point);
	self.xOffset = either(xOffset, 0);
	self.yOffset = either(yOffset, 0);
	across = strTok("left center right", " ");
	down = strTok("top middle bottom", " ");
	self.alignX = across[sideOf(point, "LEFT", "RIGHT")];
	self.alignY = down[sideOf(point, "TOP", "BOTTOM")];
	column = sideOf(self.relativePoint, "LEFT", "RIGHT");
	row = sideOf(self.relativePoint, "TOP", "BOTTOM");
	if (either(seconds, 0) > 0)
		self moveOverTime(seconds);

	parent = either(self.parent, level.uiParent);
	if (parent == level.uiParent)
	{
		self.horzAlign = across[column];
		self.vertAlign = down[row];
		self.x = self.xOffset;
		self.y = self.yOffset;
	}
	else
	{
		own = either(parent.point, "TOPLEFT");
		self.horzAlign = parent.horzAlign;
		self.vertAlign = parent.vertAlign;
		self.x = parent.x + self.xOffset + parent.width * (column - sideOf(own, "LEFT", "RIGHT")) / 2;
		self.y = parent.y + self.yOffset + parent.height * (row - sideOf(own, "TOP", "BOTTOM")) / 2;
	}
	if (isDefined(self.bar))
		self placeFill();
	self updateChildren();
}

placeFill()
{
	self.bar.horzAlign = self.horzAlign;
	self.bar.vertAlign = self.vertAlign;
	self.bar.x = self.x + 2 - (self.width + 4) * sideOf(self.point, "LEFT", "RIGHT") / 2;
	self.bar.y = self.y + 2 - (self.height + 4) * sideOf(self.point, "TOP", "BOTTOM") / 2;
	self updateBar(self.bar.frac);
}

updateChildren()
{
	for (i = 0; isDefined(self.children) && i < self.children.size; i++)
	{
		if (isDefined(self.children[i]))
			self.children[i] placeAgain();
	}
}

// ---- Changing

// With a rate, in lengths a second, it goes on filling or emptying.
updateBar(share, rate)
{
	self.bar.frac = share;
	self.bar setShader("white", max(self.width * share, 1), self.height);
	rate = either(rate, 0);
	if (rate > 0 && share < 1)
		self.bar scaleOverTime((1 - share) / rate, self.width, self.height);
	else if (rate < 0 && share > 0)
		self.bar scaleOverTime(share / abs(rate), 1, self.height);
}

updateBarScale(share, rate) { self updateBar(share, rate); }
getCurrentFraction() { return self.bar.frac; }
setFlashFrac(share) { self.bar.flashFrac = share; }
setIconShader(material) { self setShader(material, self.width, self.height); }
setWidth(width) { self.width = width; }
setHeight(height) { self.height = height; }

setSize(width, height)
{
	self.width = width;
	self.height = height;
}

hideElem() { self reveal(0); }
showElem() { self reveal(1); }

reveal(opacity)
{
	self.hidden = opacity == 0;
	self.alpha = opacity;
	if (!isDefined(self.bar))
		return;
	self.alpha = opacity / 2;
	self.bar.alpha = opacity;
}
