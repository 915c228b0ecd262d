// Reading play from recordings and demos alike.
#pragma once

#include <span>

#include "base/files.h"
#include "formats/demo/demo.h"
#include "learn/play.h"

namespace oiw::learn {

// A demo does not say who is a bot, but servers name theirs alike: "bot3", "[BOT]Name".
bool isNamedLikeBot(std::string_view name);

Play playOf(const formats::DemoMatch& match);

// A recording or a demo, whichever it is.
std::vector<Play> readPlays(base::ByteSpan file, const std::string& sourceName);

// The demos and recordings in a folder.
std::vector<base::Path> playFilesIn(const base::Path& folder);

}  // namespace oiw::learn
