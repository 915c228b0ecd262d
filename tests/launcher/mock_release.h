// Releases made for a test, whose game is a shell script.
#pragma once

#include <string>
#include <vector>

namespace oiw::test {

struct ZipEntry {
    std::string name;
    std::string contents;
    unsigned mode = 0100644;
};

std::string zipOf(const std::vector<ZipEntry>& entries);

// A key pair that follows from one number, in minisign's formats.
class Signer {
public:
    explicit Signer(unsigned char seed);
    std::string publicKey() const;
    std::string sign(const std::string& contents, const std::string& fileName) const;

private:
    std::string signatureOf(const std::string& message) const;

    std::string public_ = std::string(32, '\0');
    std::string secret_ = std::string(64, '\0');
};

}  // namespace oiw::test
