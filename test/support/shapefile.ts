import iconv from 'iconv-lite';

/** A .shp with one polygon for each ring. */
export function shp(rings) {
  const records = rings.map((ring, at) => {
    const record = Buffer.alloc(56 + ring.length * 16);
    record.writeInt32BE(at + 1, 0);
    record.writeInt32BE((record.length - 8) / 2, 4);
    record.writeInt32LE(5, 8);
    record.writeInt32LE(1, 44);
    record.writeInt32LE(ring.length, 48);
    for (const [index, value] of ring.flat().entries()) record.writeDoubleLE(value, 56 + index * 8);
    return record;
  });
  const file = Buffer.concat([Buffer.alloc(100), ...records]);
  file.writeInt32BE(9994, 0);
  file.writeInt32BE(file.length / 2, 24);
  file.writeInt32LE(1000, 28);
  file.writeInt32LE(5, 32);
  return file;
}

/** A .dbf with one column. */
export function dbf(names, encoding = 'utf-8') {
  const width = 40;
  const header = Buffer.alloc(65);
  header.writeUInt8(3, 0);
  header.writeUInt32LE(names.length, 4);
  header.writeUInt16LE(header.length, 8);
  header.writeUInt16LE(width + 1, 10);
  header.write('NOM', 32);
  header.write('C', 43);
  header.writeUInt8(width, 48);
  header.writeUInt8(13, 64);
  const records = names.map((name) => {
    const record = Buffer.alloc(width + 1, ' ');
    iconv.encode(name, encoding).copy(record, 1);
    return record;
  });
  return Buffer.concat([header, ...records]);
}
