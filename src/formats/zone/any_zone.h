// Reading a zone of any of the four games. `readZone` refuses all but CoD4's, since the game cannot use the
// others' maps and mods; `listZone` and `repackZone` take all. docs/other-games.md says what is converted.
#pragma once

#include "formats/zone/zone.h"

namespace oiw::formats {

Zone readAnyZone(const base::Path& path, const ZoneHooks& hooks = {});
Zone readAnyZone(base::ByteSpan file, std::string_view name, const ZoneHooks& hooks = {});

}  // namespace oiw::formats
