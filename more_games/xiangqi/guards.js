// Xiangqi's calls that may throw. See gamekit/web/guards.js.

Object.assign(guards, {
  parcelText: (parcel, longest) => clip(parcel.getData("text/plain"), longest),
});
