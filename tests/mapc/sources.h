// Map sources that tests and the benchmark write for themselves.
#pragma once

#include <string>

#include "base/files.h"
#include "base/math.h"

namespace oiw::test {

// A brush of one material, with a texture that repeats every 64 inches. `traits` is such as "contents
// detail;".
std::string boxBrush(Vec3 mins, Vec3 maxs, std::string_view material, std::string_view traits = "");

// `keys` are a class name, and then keys and values in turn.
std::string entityText(std::initializer_list<std::string_view> keys, std::string_view brushes = "");

// The sun stands at 45 degrees, towards +x.
std::string mapText(std::string_view worldBrushes, std::string_view entities = "");

// Writes `folder`/mp_village.map: each of the corpus's prefabs `copies` times, in streets on a lawn. One copy
// has about 10,000 brushes.
base::Path writeVillage(const base::Path& corpus, const base::Path& folder, int copies = 1);

}  // namespace oiw::test
