#include "formats/sound/sound.h"

#include "base/random.h"
#include "formats/iwd.h"
#include "support/corpus.h"
#include "support/refusal.h"

namespace oiw::formats {
namespace {

using namespace std::string_literals;

std::string wavChunk(const std::string& tag, const std::string& data) {
    const auto size = static_cast<uint32_t>(data.size());
    return tag + std::string(reinterpret_cast<const char*>(&size), 4) + data + std::string(size % 2, '\0');
}

// Mono at 8,000 Hz.
std::string formatChunk(char encoding, char bits) {
    return wavChunk("fmt ", encoding + "\0\1\0\x40\x1F\0\0\0\0\0\0\0\0"s + bits + '\0');
}

base::Bytes soundBytes(const std::string& text) {
    return base::Bytes{std::vector<uint8_t>{text.begin(), text.end()}};
}

std::vector<int> samplesOf(const assets::Samples& samples) {
    std::vector<int> values;
    for (const int16_t value : samples.values) values.push_back(value);
    return values;
}

std::vector<int> wavSamples(const std::string& chunks) {
    return samplesOf(readSoundFile(soundBytes("RIFF\0\0\0\0WAVE"s + chunks), "a.wav"));
}

TEST(Wav, FindsItsSamplesAmongOtherChunks) {
    const std::string data = wavChunk("data", "\1\0\xFF\xFF"s);
    const std::vector<int> expected{1, -1};
    EXPECT_EQ(wavSamples(formatChunk(1, 16) + data), expected);
    EXPECT_EQ(
        wavSamples(wavChunk("bext", "odd data!") + formatChunk(1, 16) + wavChunk("JUNK", "") + data + "LIS"),
        expected);
    EXPECT_EQ(wavSamples(data + formatChunk(1, 16)), expected);
    EXPECT_EQ(wavSamples(formatChunk(1, 16) + "data\xFF\xFF\xFF\xFF\1\0\xFF\xFF\7"s), expected);
    const std::string extensible =
        "\xFE\xFF" + formatChunk(1, 16).substr(10) + "\x16\0\x10\0\4\0\0\0\1\0"s + std::string(14, 'g');
    EXPECT_EQ(wavSamples(wavChunk("fmt ", extensible) + data), expected);
}

TEST(Wav, BringsEveryDepthTo16Bits) {
    EXPECT_EQ(wavSamples(formatChunk(1, 8) + wavChunk("data", "\0\x80\xFF"s)),
              (std::vector{-32768, 0, 32512}));
    EXPECT_EQ(wavSamples(formatChunk(1, 24) + wavChunk("data", "\x99\2\1\0\0\x80"s)),
              (std::vector{258, -32768}));
    EXPECT_EQ(wavSamples(formatChunk(3, 32) + wavChunk("data", "\0\0\0\x3F\0\0\0\xC0"s)),
              (std::vector{16384, -32767}));
}

TEST(Wav, SaysWhatIsWrong) {
    EXPECT_REFUSED(wavSamples(formatChunk(1, 16)), "a.wav: it has no 'data' chunk");
    EXPECT_REFUSED(wavSamples(formatChunk(1, 16) + wavChunk("data", "1234").substr(0, 10)),
                   "a.wav: cut short");
    EXPECT_REFUSED(wavSamples(formatChunk(17, 4) + wavChunk("data", "")), "encoding 17 with 4 bits");
    EXPECT_REFUSED(readSoundFile(soundBytes("OggS and so on"), "a.mp3"), "a.mp3: neither a WAV nor an MP3");
}

TEST(Adpcm, PredictsFromTheLastTwoSamples) {
    const auto decode = [](uint32_t channels, uint32_t blockSize, const std::string& data) {
        return samplesOf(decodeSamples({"a.wav", 2, 8000, channels, 4, blockSize, soundBytes(data)}));
    };
    // Predictor 1 goes on in a straight line. The codes add 7 steps of 16, and take away one of 16 * 614 /
    // 256.
    const std::string block = "\1\x10\0\x14\0\x0A\0\x7F"s;
    EXPECT_EQ(decode(1, 8, block + block + "\1\x10"), (std::vector{10, 20, 142, 226, 10, 20, 142, 226}));
    // Predictor 0 repeats the last sample, and predictor 2 starts from zero.
    EXPECT_EQ(decode(2, 15, "\0\2\x10\0\x20\0\3\0\4\0\1\0\2\0\x12"s), (std::vector{1, 2, 3, 4, 19, 64}));
    EXPECT_REFUSED(decode(1, 8, '\7' + block.substr(1)), "a.wav: there is no ADPCM predictor 7");
    EXPECT_REFUSED(decode(2, 8, block), "a.wav: ADPCM cannot have 2 channels in blocks of 8 bytes");
}

TEST(Wav, AnySoundSurvivesWriting) {
    base::Random random{1};
    for (int round = 0; round < 50; ++round) {
        const uint32_t channels = 1 + random.below(2);
        std::vector<int16_t> values(size_t{channels} * random.below(40));
        for (int16_t& value : values) value = static_cast<int16_t>(random.next());
        const assets::Samples samples{8000 + random.below(40000), channels, base::Bulk{values}};
        const assets::Samples read = readSoundFile(base::Bytes{writeWav(samples)}, "test");
        EXPECT_TRUE(read.rate == samples.rate && read.channels == channels);
        EXPECT_EQ(samplesOf(read), samplesOf(samples));
    }
}

TEST(Mp3, EachFrameGivesItsSamplesWhateverTagsSurroundThem) {
    // MPEG-1 layer III, 128 kbit/s, 48 kHz, mono: 384 bytes for 1,152 samples. All zeros are silence.
    std::string frames;
    for (int frame = 0; frame < 10; ++frame) frames += "\xFF\xFB\x94\xC0" + std::string(380, '\0');
    const std::string tagged =
        "ID3\3\0\0\0\0\0\x20"s + std::string(32, '\0') + frames + "TAG" + std::string(125, ' ');
    for (const std::string& file : {frames, tagged}) {
        const assets::Samples samples = readSoundFile(soundBytes(file), "misnamed.wav");
        EXPECT_TRUE(samples.rate == 48000 && samples.channels == 1);
        EXPECT_EQ(samplesOf(samples), std::vector<int>(11520));
    }
}

TEST(SlowSoundCorpus, EverySoundOfTheModsDecodes) {
    SKIP_WITHOUT_CORPUS();
    size_t audible = 0;
    for (const char* path : {"bp_openwarfare/z_bp.iwd", "leetmod/leetmod.iwd", "efaya/z_openwarfare.iwd"}) {
        const Iwd archive{test::corpusFolder() / "mods" / path};
        for (const std::string& name : archive.names()) {
            if (!name.ends_with(".mp3") && !name.ends_with(".wav")) continue;
            int loudest = 0;
            for (const int value : readSoundFile(archive.read(name).value_or(base::Bytes{}), name).values)
                loudest = std::max(loudest, value);
            audible += loudest > 1000 ? 1 : 0;
        }
    }
    EXPECT_GT(audible, 100);
}

}  // namespace
}  // namespace oiw::formats
