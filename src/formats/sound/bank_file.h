// Black Ops' sounds. Those in a zone's bank and those in files have the same header, though the files end in
// .wav.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "assets/sound.h"

namespace oiw::formats {

struct BankedFormat {
    uint32_t format = 0;
    uint32_t rate = 0;
    uint32_t channels = 0;
    uint32_t packetCount = 0;  // of xWMA
};

// Throws for a format that there is not.
assets::LoadedSound bankedSound(const BankedFormat& header, base::Bytes data, std::string name);

// As decodeSamples, but with xWMA. That is only for the files of a game's install.
assets::Samples decodeInstalledSound(const assets::LoadedSound& sound);

// A streamed file of one of the later games. Black Ops' own and xWMA become a WAV file of 16-bit PCM, and any
// other stays as it is.
base::Bytes asPlayableFile(const base::Bytes& file, std::string_view sourceName);

// What asPlayableFile would decode, if anything.
std::optional<assets::LoadedSound> findUnplayable(const base::Bytes& file, std::string_view sourceName);

}  // namespace oiw::formats
