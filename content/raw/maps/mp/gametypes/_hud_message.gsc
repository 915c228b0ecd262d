// Large messages at the top of a player's screen, one after another.

#include maps\mp\gametypes\_hud_util;

hintMessage(text) { self oldNotifyMessage(undefined, text); }

oldNotifyMessage(title, text, icon, glow, alias, seconds)
{
	message = spawnStruct();
	message.titleText = title;
	message.notifyText = text;
	message.iconName = icon;
	message.glowColor = glow;
	message.sound = alias;
	message.duration = seconds;
	self notifyMessage(message);
}

notifyMessage(message)
{
	idle = !isDefined(self.oiw_messages);
	if (idle)
		self.oiw_messages = [];
	self.oiw_messages[self.oiw_messages.size] = message;
	if (idle)
		self thread showMessages();
}

showMessages()
{
	self endon("disconnect");
	for (i = 0; i < self.oiw_messages.size; i++)
		self showNotifyMessage(self.oiw_messages[i]);
	self.oiw_messages = undefined;
}

showNotifyMessage(message)
{
	self endon("disconnect");
	message.parts = [];
	message.bottom = 44;
	self addLine(message, message.titleText, message.titleLabel, 2.2);
	self addLine(message, message.notifyText, message.textLabel, 1.5);
	self addLine(message, message.notifyText2, message.text2Label, 1.5);
	if (isDefined(message.iconName))
		stack(message, self createIcon(message.iconName, 48, 48));
	if (isDefined(message.sound))
		self playLocalSound(message.sound);

	wait either(message.duration, 4);
	for (i = 0; i < message.parts.size; i++)
		fade(message.parts[i], 0);
	wait 0.4;
	for (i = 0; i < message.parts.size; i++)
		message.parts[i] destroy();
}

addLine(message, text, label, scale)
{
	if (!isDefined(text))
		return;
	row = self createFontString("objective", scale);
	row.label = either(label, &"");
	row setText(text);
	row.glowColor = either(message.glowColor, (0.3, 0.6, 0.3));
	row.glowAlpha = 1;
	stack(message, row);
}

stack(message, element)
{
	element setPoint("TOP", undefined, 0, message.bottom);
	element.hideWhenInMenu = true;
	element.alpha = 0;
	fade(element, 1);
	message.bottom += element.height + 2;
	message.parts[message.parts.size] = element;
}

fade(element, opacity)
{
	element fadeOverTime(0.4);
	element.alpha = opacity;
}
