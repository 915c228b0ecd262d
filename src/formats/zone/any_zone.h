// Reading a zone of any of the four games. `readZone` refuses all but CoD4's, since the others' assets must
// not take the place of its own; `listZone` and `repackZone` take all. docs/other-games.md says what is
// converted.
#pragma once

#include "formats/zone/zone.h"

namespace oiw::formats {

// Of a later game's zone, all that is converted but its map.
Zone readAnyZone(const base::Path& path, const ZoneHooks& hooks = {});
Zone readAnyZone(base::ByteSpan file, std::string_view name, const ZoneHooks& hooks = {});

// The same, but only assets of these kinds, such as "xmodel".
Zone readKinds(const base::Path& path, std::span<const std::string_view> kinds, const ZoneHooks& hooks = {});

// Of a later game's zone, only its map and what maps are made of: models, materials, images, physics
// presets, raw files, effects and sounds. Its first entity gains "skyboxmodel" and "exposure", if the world
// has them. Of CoD4's, everything.
Zone readScenery(const base::Path& path, const ZoneHooks& hooks = {});
Zone readScenery(base::ByteSpan file, std::string_view name, const ZoneHooks& hooks = {});

}  // namespace oiw::formats
