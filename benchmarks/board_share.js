// For board_share.py. The board is painted in one flat colour, and a screenshot's pixels counted.

// A soft shadow leaves the board readable. Anything that takes more than a quarter of it covers.
const MOST_CHANGE = 64;
const isBoard = (red, green, blue) => Math.max(255 - red, green, 255 - blue) <= MOST_CHANGE;

// biome-ignore lint/correctness/noUnusedVariables: board_share.py returns it
const boardShare = {
  paintFlat() {
    const board = document.querySelector("#board");
    const flat = document.createElementNS(board.namespaceURI, "rect");
    for (const name of ["x", "y", "width", "height"])
      flat.setAttribute(name, board.viewBox.baseVal[name]);
    flat.setAttribute("fill", "#f0f");
    for (const drawn of board.children) drawn.style.opacity = "0";
    board.append(flat);
  },

  async shareIn(base64) {
    const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    const picture = await createImageBitmap(new Blob([bytes]));
    const canvas = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    canvas.drawImage(picture, 0, 0);
    const { data } = canvas.getImageData(0, 0, picture.width, picture.height);
    let pixels = 0;
    for (let at = 0; at < data.length; at += 4)
      pixels += isBoard(data[at], data[at + 1], data[at + 2]);
    document.querySelector("#board > :last-child").remove();
    return pixels / (picture.width * picture.height);
  },
};
