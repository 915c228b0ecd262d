// The layout stands above assets/light_grid.cpp, which reads it.
#include <algorithm>
#include <unordered_map>

#include "mapc/light/grid.h"
#include "mapc/picture.h"

namespace oiw::mapc {
namespace {

constexpr int tallestGridColumn = 255;
constexpr uint16_t noGridRow = 0xFFFF;

// The 56 directions of the format are the shell of a 4x4x4 cube. The game doubles the bytes.
assets::LightGridColours shellColours(const LightCube& cube) {
    assets::LightGridColours colours{};
    size_t next = 0;
    for (int cell = 0; cell < 64; ++cell) {
        const Vec3 offset = Vec3{cell & 3, (cell >> 2) & 3, cell >> 4} - 1.5F;
        if (glm::dot(offset, offset) < 1) continue;
        Vec3 light{0};
        for (int axis = 0; axis < 3; ++axis)
            light += cube[2 * axis + (offset[axis] < 0 ? 1 : 0)] * offset[axis] * offset[axis] /
                     glm::dot(offset, offset);
        colours[next++] = {toByte(light.r / 2), toByte(light.g / 2), toByte(light.b / 2)};
    }
    return colours;
}

// Samples that are alike share the mean of their colours. "Alike" grows until there are few enough.
std::vector<uint16_t> shareColours(std::span<const GridSample> samples, size_t budget,
                                   std::vector<assets::LightGridColours>& colours) {
    std::vector<uint16_t> numbers;
    std::vector<std::pair<LightCube, float>> sums;
    for (float step = 1.0F / 96; numbers.size() < samples.size(); step *= 1.3F) {
        std::unordered_map<std::string, size_t> known;
        numbers.clear();
        sums.clear();
        for (const GridSample& sample : samples) {
            std::string key;
            Vec3 whole{0};
            for (const Vec3 face : sample.light) {
                key += static_cast<char>(toByte(brightness(face) / step / 255));
                whole += face / 6.0F;
            }
            for (int channel = 0; channel < 3; ++channel)
                key += static_cast<char>(toByte(whole[channel] / step / 255));
            const size_t number = known.try_emplace(key, sums.size()).first->second;
            if (number == budget) break;
            if (number == sums.size()) sums.emplace_back();
            for (size_t face = 0; face < 6; ++face) sums[number].first[face] += sample.light[face];
            ++sums[number].second;
            numbers.push_back(static_cast<uint16_t>(colours.size() + number));
        }
    }
    for (auto& [cube, count] : sums) {
        for (Vec3& face : cube) face /= count;
        colours.push_back(shellColours(cube));
    }
    return numbers;
}

class GridEncoder {
public:
    GridEncoder(std::span<const GridSample> samples, std::span<const uint16_t> colours)
        : samples_{samples}, colours_{colours} {}

    // A row's start must fit in 16 bits. Columns that reach to multiples of `rounding` make longer runs.
    bool encode(int rounding, assets::LightGrid& grid) {
        std::vector<uint16_t> starts(grid.maxs[0] - grid.mins[0] + 1, noGridRow);
        bytes_.clear();
        entries_.clear();
        for (size_t first = 0; first < samples_.size();) {
            if (bytes_.size() / 4 >= noGridRow) return false;
            const uint16_t row = samples_[first].place[0];
            starts[row - grid.mins[0]] = static_cast<uint16_t>(bytes_.size() / 4);
            std::vector<Column> columns;
            while (first < samples_.size() && samples_[first].place[0] == row) {
                columns.push_back(columnAt(first, rounding));
                first = columns.back().end;
            }
            addRow(columns, rounding);
        }
        grid.rowStarts = base::Bulk<uint16_t>{std::move(starts)};
        grid.rowData = base::Bytes{std::move(bytes_)};
        grid.entries = base::Bulk<assets::LightGridEntry>{std::move(entries_)};
        return true;
    }

private:
    struct Column {
        size_t first = 0;  // of its samples
        size_t end = 0;
        int y = 0;
        int low = 0;
        int height = 0;
    };

    Column columnAt(size_t first, int rounding) const {
        const GridPlace place = samples_[first].place;
        size_t end = first;
        while (end < samples_.size() && samples_[end].place[0] == place[0] &&
               samples_[end].place[1] == place[1])
            ++end;
        const int top = (samples_[end - 1].place[2] / rounding + 1) * rounding;
        const int low = std::max(place[2] / rounding * rounding, top - tallestGridColumn);
        return {first, end, place[1], low, top - low};
    }

    void addBytes(size_t value, size_t count) {
        for (size_t byte = 0; byte < count; ++byte)
            bytes_.push_back(static_cast<uint8_t>(value >> (8 * byte)));
    }

    void addRow(std::vector<Column> columns, int rounding) {
        int low = columns.front().low;
        int top = 0;
        std::vector<Column> all;  // with the empty ones. Narrow gaps repeat a neighbour, if room is short
        for (const Column& column : columns) {
            low = std::min(low, column.low);
            top = std::max(top, column.low + column.height);
            const bool bridges = !all.empty() && column.y - all.back().y <= rounding;
            while (!all.empty() && all.back().y + 1 < column.y) {
                Column gap = bridges ? all.back() : Column{};
                gap.y = all.back().y + 1;
                all.push_back(gap);
            }
            all.push_back(column);
        }
        for (const int word : {all.front().y, static_cast<int>(all.size()), low, top - low})
            addBytes(word, 2);
        addBytes(entries_.size(), 4);
        for (size_t first = 0; first < all.size();) {
            const Column& lead = all[first];
            size_t count = 0;
            while (first < all.size() && count < 255 && all[first].low == lead.low &&
                   all[first].height == lead.height) {
                addEntries(all[first++]);
                ++count;
            }
            addBytes(count, 1);
            addBytes(lead.height, 1);
            if (lead.height != 0) addBytes(lead.low - low, top - low > 255 ? 2 : 1);
        }
        bytes_.resize((bytes_.size() + 3) / 4 * 4);
    }

    void addEntries(const Column& column) {
        size_t sample = column.first;
        for (int z = column.low; z < column.low + column.height; ++z) {
            while (sample + 1 < column.end && samples_[sample + 1].place[2] <= z) ++sample;
            entries_.push_back({colours_[sample], samples_[sample].seesSun ? sunLight : uint8_t{0}, 0});
        }
    }

    std::span<const GridSample> samples_;
    std::span<const uint16_t> colours_;
    std::vector<uint8_t> bytes_;
    std::vector<assets::LightGridEntry> entries_;
};

}  // namespace

assets::LightGrid encodeGrid(std::span<const GridSample> samples, const LightCube& openAir,
                             size_t colourBudget) {
    assets::LightGrid grid{.sunPrimaryLight = sunLight};
    if (samples.empty()) return grid;
    grid.mins = grid.maxs = samples.front().place;
    for (const GridSample& sample : samples) {
        for (size_t axis = 0; axis < 3; ++axis) {
            grid.mins[axis] = std::min(grid.mins[axis], sample.place[axis]);
            grid.maxs[axis] = std::max(grid.maxs[axis], sample.place[axis]);
        }
    }
    // The first two stand for points that the grid lacks.
    std::vector<assets::LightGridColours> colours(2, shellColours(openAir));
    const std::vector<uint16_t> numbers = shareColours(samples, colourBudget, colours);
    grid.colours = base::Bulk<assets::LightGridColours>{std::move(colours)};
    GridEncoder encoder{samples, numbers};
    for (int rounding = 1; rounding <= 64; rounding *= 2) {
        if (encoder.encode(rounding, grid)) return grid;
    }
    base::fail("its ground is too scattered for the light grid");
}

}  // namespace oiw::mapc
