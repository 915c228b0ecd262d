// The HUD finds the map's corners by itself.
setupMiniMap(material)
{
	setMiniMap(material);
}
